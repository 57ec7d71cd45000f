import { counted } from "../format.ts";

export const teacher = {
  title: "Homework",
  assignTitle: "New homework",
  intro: "Set words, send a link, and see what the class missed. Nobody needs an account.",
  assignPack: "From a pack",
  assignBuiltIn: "With built-in words",
  name: "Title",
  due: "Due date",
  wordsOf: (count: number, all: number): string =>
    `${count === all ? `${counted(all, "word", "words")}, each with its clue if it has one.` : `${count} of the ${all} entries suit this game.`}`,
  noClue: (words: string) => `Pupils get no clue for: ${words}`,
  noClueSpoken: (words: string) =>
    `Words without a clue are spoken, or shown and covered on a device without a voice. Give a sentence to any that sound alike. No clue: ${words}`,
  leftOut: (game: string, entries: string) =>
    `${game} cannot set these, so they are left out: ${entries}`,
  onlyAGame: (game: string) =>
    `${game} leads pupils to each word, and does not ask for accents or articles. To test spelling, choose Spell.`,
  needsPack: (game: string) =>
    `${game} has no built-in words. Choose a pack, and press Assign on it.`,
  choosePack: "Choose a pack",
  forOnePupil: (name: string) => `For ${name} alone, in this homework`,
  ownDue: "Their due date",
  overTime: "All their marks",
  wordsAreFixed:
    "A later change to the pack does not reach the homework. You can correct or drop a word in its report.",
  forAnyone: "Without a class, anyone with the link can do it, under any name.",
  forClasses: "It shows on each pupil’s home page, and goes into the markbook.",
  classesNote: "For the same pupils all year, with cards and a markbook:",
  onTheirHomePage: (name: string): string =>
    `It is on the home page of each pupil in ${name}, so they need no link. Nobody else gets in.`,
  lessonOn: (date: string): string => `Lesson on ${date}`,
  setAsHomework: "Set its words as homework",
  deleteLessonNote:
    "This takes the lesson out of the markbook, with all its answers. It cannot be undone.",
  excuse: "Count as absent",
  excuseNote: (name: string): string =>
    `The answers given as ${name} in this lesson are deleted, and it gives them no mark.`,
  dueStays: (date: string): string => `The due date is still ${date}.`,
  mend: (word: string): string => `Correct or drop ${word}`,
  word: "Word",
  clue: "Clue",
  correctNote:
    "The answers given here are marked again, so one with the old spelling can lose its mark. The pack, and the same words set for another class, stay as they are.",
  correct: "Save the correction",
  drop: "Drop the word",
  dropNote: (word: string): string =>
    `${word} is no longer asked, and leaves every pupil’s mark. It cannot be undone.`,
  dropNow: "Yes, drop it",
  tidy: "Merge or remove",
  tidyNote: "Tick two entries of one child to merge them, or any number to remove them.",
  merge: "Merge",
  mergeNote: (names: string): string =>
    `${names} become one pupil, on both devices. For each word, the first answer counts. It cannot be undone.`,
  mergeNow: "Yes, merge",
  removeSeveralNote: (names: string): string =>
    `This deletes ${names} from the report, with all that they have played.`,
  create: "Create homework",
  forPupils: "For your pupils",
  code: "Homework code",
  link: "Homework link",
  done: (count: number, all: number): string => `${count} of ${all} done`,
  closed: "Closed",
  closedNote: "Until you close it, work after the due date is taken and marked late.",
  copy: "Copy for another class",
  delete: "Delete",
  deleteNote: "This deletes the homework with all its names and moves. It cannot be undone.",
  deleteNow: "Yes, delete",
  reset: "Reset",
  resetNote: (name: string): string =>
    `All that ${name} has played in this homework is deleted, and they start again.`,
  resetNow: "Yes, reset",
  remove: "Remove",
  removeNote: (name: string): string =>
    `${name} leaves the report, and all that they have played is deleted.`,
  pastDue: (date: string): string => `${date} has passed, so all work after it is marked late.`,
};

export const pupil = {
  unavailable: "No homework to show",
  due: (date: string): string => `Due ${date}`,
  scanCard: "This is for a class. Scan your card, or type its code.",
  otherName: (name: string): string => `That name can’t be used here, so you are ${name}.`,
  tellTeacher:
    "Tell your teacher that this is you. If you began on another device, they can put the two together.",
  begun: "Homework that you have begun",
  teacherSees: "Your teacher sees how you do.",
  next: "Next",
  offline: "No connection. Your move is kept, and will be sent.",
  notYou: (name: string): string => `Not ${name}?`,
  right: (count: number, all: number): string => `${count} of ${all} right at the first try`,
  foundInTheEnd: (count: number, all: number): string => `You found ${count} of ${all} in the end.`,
  handedIn: "Your teacher has your result.",
  handedInLate: "Your teacher has your result, marked as late.",
  wasClosed: "This homework is closed.",
  timed: (minutes: number): string =>
    `You have ${counted(minutes, "minute", "minutes")} for all the words, from Start.`,
};

export const report = {
  title: "Report",
  none: "No report to show",
  words: "Words, hardest first",
  noWords: "Each word comes here once it is over.",
  missedBy: (count: number, all: number): string => `missed by ${count} of ${all}`,
  foundBy: (count: number): string => `${count} of them had it later`,
  countsFirstTries: {
    rows: "A word counts as missed unless it was right in the first row.",
    mistakes: "A phrase counts as missed unless it was solved with no wrong letter or attempt.",
    tries: "A word counts as missed unless the first answer was right.",
  },
  wrongAnswers: (list: string): string => `Wrong at the first try: ${list}`,
  slips: { accent: "accent", article: "article", case: "capitals" },
  hiddenWord: (number: number): string => `Word ${number}`,
  youPlayed:
    "You played too, so the words that you did not find are hidden. You can show them once the match is over.",
  playMissed: "Play the most missed",
  assignMissed: "Set them as homework",
  mostMissedOf: (name: string): string => `Most missed: ${name}`,
  pupils: "Pupils",
  pupil: "Pupil",
  state: "State",
  states: { "not-begun": "not begun", begun: "under way", done: "done", absent: "absent" },
  late: "late",
  adapted: "asked another way",
  notBegunCount: (count: number): string => `Not begun: ${count}`,
  nobodyYet: "Pupils appear here as they begin.",
  noBoards: "No word has been played yet.",
  firstTry: "Right at the first try",
  inTheEnd: "Found in the end",
  columns: { right: "Right", outOf: "Out of", perCent: "Per cent", finishedAt: "Finished at" },
  cells: { right: "right at the first try", missed: "not found" },
  foundLater: "found in the end",
  missed: "missed",
  notReached: "not reached",
  foundWith: {
    rows: (count: number) => `found in ${counted(count, "row", "rows")}`,
    mistakes: (count: number) => `found with ${counted(count, "mistake", "mistakes")}`,
    tries: (count: number) => `right at try ${count}`,
  },
  print: "Print",
};

export const practice = {
  title: "Practice",
  game: "Practise with",
  misses: "Practise my misses",
  missesOf: (name: string): string => `Misses: ${name}`,
  left: (count: number): string => `${count} to go`,
  doneForToday: "Done for today",
  known: (count: number, all: number): string => `${count} of ${all} known`,
  comesBack: (date: string): string => `The next word comes back on ${date}.`,
  more: (count: number): string => `Learn ${counted(count, "new word", "new words")}`,
};

export const privacy = {
  title: "Privacy",
  heading: "What this server knows",
  what: "What is stored",
  stored:
    "For homework and rooms: the words, the name that each player gives, and each move with its time.",
  person:
    "For you, once you play or make something: your name, word packs, games, practice and settings, and for each of your devices its kind of browser and the days on which it came.",
  notStored:
    "There are no accounts, e-mail addresses or third parties, and network addresses are not stored. One cookie lets this server know your device again, and is used for nothing else.",
  ownReaders: "Your packs, games and practice are shown only on your own devices.",
  personKept: (days: number): string =>
    `You and all your things are deleted ${days} days after your last visit.`,
  ownRemoval:
    "Under “Me” you can keep your data on your device only, sign a device out, or delete everything about you.",
  noServer: "This copy runs without a server. All that you play or make stays in your browser.",
  who: "Who sees it",
  readers:
    "A homework’s results are seen by its teacher, and each pupil sees their own. A room’s names and scores are seen by anyone with its code. Whoever runs the server can read its database.",
  howLong: "For how long",
  kept: (homework: number, rooms: number): string =>
    `Homework is deleted ${homework} days after its due date or its last move, whichever is later. A room is deleted ${rooms} days after it was last open.`,
  leagues:
    "A league stores each member’s name and the guesses of their daily puzzles, which only its members see. Leaving deletes your results. A league is deleted by the one who runs it, or a year after it was last used.",
  rated:
    "Rated play stores your name, your rating and your record against each rival, for as long as your other data. Rivals and anyone with an arena’s link see your name, and the ladder shows it only if you choose that. An arena is deleted by the one who set it up, or a year after it was last held.",
  classStored:
    "A class stores its teachers’ and pupils’ names, each pupil’s card, any help that a pupil is given, and the answers in its homework and lessons. Of a file with a class list, only the names leave the teacher’s device.",
  classReaders:
    "Its teachers see all of that, and nothing else that a pupil plays. A pupil sees their own work, and in a lesson the names and scores of those who are there. Nobody else sees a name, except while the teacher opens a lesson’s door for ten minutes.",
  classKept: (days: number): string =>
    `A class is deleted ${days} days after its last use, or by its teacher. Removing a pupil deletes their name and their work at once, and their moves in an open lesson when that ends.`,
  operator: "Who runs this server",
  unjoined:
    "What nobody has joined or played in is deleted sooner: a room, a homework or an arena after a week, a league after a month, and a class after four months.",
  howToRemove: "How to remove it",
  removal:
    "For homework that you handed in, ask the teacher. Removing a pupil deletes their moves at once, and deleting the homework deletes all of it, names too. Backups are in the hands of whoever runs the server.",
};
