import "./gentle.css";

/** The drawings without a gallows, which only those who choose them download. */

export { Flower } from "./flower.js";
export { Snowman, Thaw } from "./snowman.js";
