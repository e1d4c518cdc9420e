import "../styles/player.css";
import { PlatformLesson } from "../lesson/in-platform.js";
import { memoryStore } from "../platform/memory-store.js";
import { startPlayer } from "./start.js";

// In a platform the browser keeps nothing, since the next pupil at this computer is someone else.
startPlayer(PlatformLesson, memoryStore());
