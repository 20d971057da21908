import { writeLink } from "../base/link.js";
import type { Lesson } from "../kit/lesson.js";

const ORDERS = `function permute(nums) {
  const results = [];
  const path = [];

  function place() {
    if (path.length === nums.length) {
      results.push([...path]);
      return;
    }
    for (const num of nums) {
      if (path.includes(num)) continue;
      path.push(num);
      place();
      path.pop();
    }
  }

  place();
  return results;
}`;

const program = { language: "javascript", input: "nums = [1,2,3]" };

export const lesson: Lesson = {
  opening: writeLink({ ...program, source: ORDERS, step: "solution:2" }),
  examples: [
    { link: writeLink({ ...program, source: ORDERS }), en: "Every order", zh: "所有排列" },
    {
      link: writeLink({ ...program, source: ORDERS.replace("[...path]", "path") }),
      en: "Bug: no copy",
      zh: "错误：没有复制",
    },
  ],
  en: "",
  zh: "",
};
