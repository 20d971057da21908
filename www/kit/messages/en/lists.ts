import { counted, grouped } from "../../../base/format.js";

export const lists = {
  about: (count: string) => `About ${count}`,
  exactly: (count: bigint) => `Exactly ${grouped(count)}`,
  all: "All entries",
  selected: "The selected entry",
  position: "Position in the whole list",
  number: (number: string) => `No. ${number}`,
  empty: "The empty string",
  place: "Go to no.",
  entry: "Find",
  noSuchEntry: (total: bigint, rough?: string) =>
    `Type a whole number from 1 to ${rough ? `about ${rough}` : grouped(total)}.`,
  copy: "Copy this one",
  download: "Download all as text",
  downloadPart: "Download a part as text",
  onlyPart: (count: bigint) =>
    `The whole list is too big for a file. You get ${counted(count, "entry", "entries")}, starting with this one.`,
  byOne: "In the list: previous or next entry",
  byPage: "In the list: a page up or down",
  toEnds: "In the list: first or last entry",
};
