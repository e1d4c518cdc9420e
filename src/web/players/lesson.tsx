import "../styles/player.css";
import { LessonGame } from "../lesson/lesson.js";
import { startPlayer } from "./start.js";

startPlayer(LessonGame);
