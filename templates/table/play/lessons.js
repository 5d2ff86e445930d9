// A first game's lessons. The game says which apply; the device remembers which it has shown.

import { kept } from "../kept.js";
import { redraw } from "../page.js";

const ALL = "*";
const learnt = kept("localStorage", "lessons", /** @type {string[]} */ ([]));

/** @param {Play} play */
export function dueLesson({ scene, lessons_of }) {
  /** @param {string} id */
  const isLearnt = (id) => learnt.get().includes(`${lessons_of}/${id}`);
  return isLearnt(ALL) ? undefined : scene.lessons.find((lesson) => !isLearnt(lesson.id));
}

/** @param {Play} play @param {string} [id] Without one, every lesson of this game. */
export function learn(play, id = ALL) {
  learnt.set([...learnt.get(), `${play.lessons_of}/${id}`]);
  redraw();
}

/** @param {Play} play */
export function teachAgain(play) {
  learnt.set(learnt.get().filter((each) => !each.startsWith(`${play.lessons_of}/`)));
  redraw();
}
