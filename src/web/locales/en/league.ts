import { counted } from "../format.ts";

const SUFFIXES: Record<string, string> = { one: "st", two: "nd", few: "rd" };
const ordinal = (place: number): string =>
  place + (SUFFIXES[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th");

export const league = {
  newLeague: "Start a league",
  intro:
    "Play the daily puzzles against friends, family or colleagues. Everyone joins once, and results then arrive by themselves.",
  leagueName: "League name",
  name: "Name",
  puzzles: "Puzzles that count",
  choosePuzzle: "Choose at least one puzzle.",
  create: "Create league",
  join: "Join",
  joinNote: "From now on, the members see your result when you finish one of these puzzles.",
  alreadyMember:
    "Already a member on another device? Press “Add a device” there instead, under “Me”.",
  members: (count: number) => counted(count, "member", "members"),
  unavailable: "No league to show",
  placeToday: (place: number, of: number) => `${ordinal(place)} of ${of} today`,
  placeThen: (place: number, of: number) => `${ordinal(place)} of ${of} that day`,
  waits:
    "Your result is sent as soon as the server can be reached from this app. It counts if that is within seven days.",
  today: "Today",
  dayBefore: "The day before",
  dayAfter: "The day after",
  nobodyYet: "No results so far.",
  average: (points: string) => `Average points: ${points}.`,
  averageGuesses: (guesses: string) => `Average guesses when solved: ${guesses}.`,
  yetToPlay: (names: string) => `Yet to play: ${names}`,
  didNotPlay: (names: string) => `Did not play: ${names}`,
  showLetters: "Show letters, and with them the answer",
  lettersLater: "Letters show once you have solved it, or the day is over everywhere.",
  place: "Place",
  averageColumn: "Avg.",
  days: "Days",
  race: (date: string) => `The race since ${date}`,
  howPoints: "How points work",
  pointRules: [
    "Doedle: solving it in the last row earns 2 points, and each row sooner 1 more. With several boards, the last word counts. A miss earns 1.",
    "Wheel: a win earns 1 and the lives left, at most 6. A loss earns 1.",
    "A season is a calendar month. Your three worst days in it are dropped, so a day off does not end the race. Ties go to more days played, then to fewer guesses.",
  ],
  winners: "Past winners",
  invite: "Invite others",
  link: "Invite link",
  newInvite: "Make a new invite link",
  newInviteNote: "The old link and code then let nobody else in. Members stay as they are.",
  runBy: (name: string) => `${name} runs this league.`,
  yourPlace: "Your membership",
  otherDevice: "Use it on another device",
  manage: "Manage",
  member: "Member",
  rename: "Rename",
  passRole: "Hand over the league",
  passRoleNote: (name: string) =>
    `${name} will run the league, and you will be an ordinary member.`,
  remove: "Remove",
  removeNote: (name: string) =>
    `${name} leaves the league, and their results are deleted. The league gets a new invite link, so that the old one does not let them back in.`,
  leave: "Leave the league",
  leaveNote: "Your results are deleted from the league. Your games stay in your own stats.",
  founderStays: "To leave, first hand the league over under Manage.",
  delete: "Delete the league",
  deleteNote: "This deletes the league and all its results, for everyone. It cannot be undone.",
  provisional: "so far: late results can still come",
};
