import { counted } from "../format.ts";

export const classes = {
  unavailable: "No class to show",
  newClass: "New class",
  intro:
    "Enter the names once. Each child gets a card, and all that you set for the class goes into one markbook.",
  name: "Class name",
  create: "Create class",
  onlyNames: "Only the names are saved, and nobody outside the class sees them.",
  haveCard: "Are you a pupil?",
  pupilCount: (count: number): string => counted(count, "pupil", "pupils"),
  workCount: (count: number): string => counted(count, "assignment", "assignments"),
  closed: "closed",
  lessonIsOpen: "a lesson is open",
  setFor: (count: number): string =>
    `The homework is set for ${counted(count, "class", "classes")}. It is on each pupil’s home page, and in each markbook.`,
  closedNote: "This class is closed. Its markbook stays, and it takes no more work.",
  parts: { markbook: "Markbook", pupils: "Pupils", cards: "Pupil cards", manage: "Manage" },
  firstStep:
    "Next, print the pupil cards and hand them out. A card lets its child in on any device.",
  setHomework: "Set homework",
  openLesson: "Open a lesson",
  backToLesson: "Back to the lesson",
  whichWords: "Which words?",
  noPacks: "You have no word pack yet. Make one from your list, or take built-in words.",
  newPack: "Make a word pack",
};

export const list = {
  pupils: "Pupils",
  example: "One name a line, or with commas between them",
  file: "Or take them from a file, such as your school’s export",
  emptyFile: "There are no names in that file.",
  copyInstead:
    "A PDF, a picture, a web page or this kind of document can’t be read. Copy the names and paste them, or export the list as CSV or .xlsx.",
  parting: "A new name begins",
  partings: {
    lines: "on each line",
    signs: "after each comma or cell",
    spaces: "after each space",
  },
  read: (count: number): string => `${counted(count, "name", "names")} read.`,
  fromColumns: (columns: string): string => `Taken from ${columns}, and nothing else is kept.`,
  twice: (names: string): string =>
    `Here more than once: ${names}. Each gets a card. If they are different children, add an initial to tell them apart.`,
  tooLong: (names: string): string => `Too long for one name: ${names}`,
};

export const pass = {
  cannot: "That code does not work",
  hello: (name: string): string => `Hello, ${name}!`,
  namesake: (name: string): string => `${name} already uses this device. Is that you?`,
  teachersDevice:
    "A teacher uses this device, and anyone at it can switch to their classes and reports. Give the child another device, or first sign out under Me.",
  same: "Yes, that is me",
  other: "No, that is someone else",
  invited: (name: string): string => `Teach ${name}`,
  invitedNote: "You will see its pupils, their cards and their marks, and can set work for them.",
  teachesAlready: "You teach this class already. Send this link to your colleague.",
  ownName: "Your name, as your colleagues see it",
  accept: "Join as a teacher",
};

export const own = {
  hello: (name: string): string => `Hello, ${name}!`,
  joinLesson: "Join the lesson",
  shutOut: "Your card no longer works here. Use your new one, or ask your teacher.",
  nothingDue: "Nothing is due.",
  due: (date: string): string => `Due ${date}`,
  dueToday: "Due today",
  wasDue: (date: string): string => `Was due ${date}`,
  done: "Done",
  closed: "Closed",
  lessonOn: (date: string): string => `Lesson on ${date}`,
  allWork: (name: string): string => `All my work in ${name}`,
  notYou: (name: string): string => `Not ${name}? Tap your name, or use your card.`,
  nextScans: (name: string): string => `Not ${name}? Scan your own card, or type its code below.`,
};

export const cards = {
  title: "Cards",
  note: "They print eight to a page. Whoever has a card can work as that child, so replace one that is lost, under Pupils. On a shared tablet, each child who has used it is one tap away.",
  which: "Show",
  all: "All cards",
  unused: "Those not used yet",
  howTo: (address: string): string => `Scan this, or go to ${address} and type:`,
};

export const register = {
  add: "Add pupils",
  addNow: "Add to the class",
  all: "Tick all",
  none: "Untick all",
  tick: "Tick pupils to move or remove them, or to give them new cards.",
  edit: (name: string): string => `Edit ${name}`,
  cardUnused: "card not used yet",
  isHelped: "has help",
  hasMoved: "moved",
  help: (name: string): string => `For ${name}, in all homework`,
  moreTime: "More time",
  moreTimeNote: (days: number): string =>
    `${counted(days, "day", "days")} more before work is late, and half as long again on a countdown.`,
  replace: "Replace card",
  replaceNote: (names: string): string =>
    `For ${names}: the old card stops working, and so does each device that has used it. Their work stays.`,
  replaceNow: "Yes, replace",
  replaced: (names: string): string => `New for ${names}. Print it under Pupil cards.`,
  move: "Move to another class",
  moveNote: (names: string): string =>
    `For ${names}: the card goes along, and the marks so far stay in this markbook. To which class?`,
  noOtherClass: "You have no other class that is open. Make one first.",
  moved: (names: string): string => `Moved: ${names}`,
  removeNote: (names: string): string =>
    `This deletes ${names} from the class, with all their answers and marks. It cannot be undone.`,
  removed: (names: string): string => `Removed: ${names}`,
};

export const manage = {
  teachers: "Teachers",
  you: "you",
  owner: "owns the class",
  addTeacher: "Add a teacher",
  addNote:
    "A second teacher can do all that you can, except add teachers or delete the class. You can then hand it over to them.",
  inviteLink: "Link for the teacher",
  inviteNote: (days: number): string =>
    `Send it to your colleague alone. It works once, within ${counted(days, "day", "days")}.`,
  newInvite: "Replace the link",
  handOver: "Hand over",
  handOverNote: (name: string): string =>
    `${name} will own the class. You stay on as a teacher until you leave.`,
  handOverNow: "Yes, hand over",
  removeNote: (name: string): string =>
    `${name} will no longer see the class. If they have a copy of the cards, replace those under Pupils.`,
  yearsEnd: "At the year’s end",
  close: "Close the class",
  closeNote: (days: number): string =>
    `No more work is set or handed in, and the markbook stays. You can open it again. A class is deleted ${days} days after its last use.`,
  delete: "Delete the class",
  deleteNote: "This deletes the class with all its names, homework and marks. It cannot be undone.",
  leave: "Leave the class",
  leaveNote: "You will no longer see this class. All that you have set stays in it.",
  leaveNow: "Yes, leave",
};

export const markbook = {
  title: "Markbook",
  empty: "Marks appear here once you have set homework or held a lesson.",
  key: "A mark is the number right at the first try. The average is of finished work. The trend says by how much the latest marks are better or worse than those before.",
  recordKey:
    "A mark is the share of words right at the first try, and the line shows them in order. The trend says by how much the latest are better or worse than those before.",
  current: "Set now",
  lesson: (name: string): string => `Lesson: ${name}`,
  average: "Average",
  trend: "Trend",
  late: "Late",
  missing: "Missing",
  work: "Work",
  mark: "Mark",
  classAverage: "Class average",
  states: {
    due: "not begun",
    begun: "under way",
    unfinished: "unfinished",
    missing: "missing",
    partial: "there for part",
    absent: "absent",
  },
  behind: "Falling behind",
  nobodyBehind: "Nobody at the moment.",
  worries: {
    missing: "recent homework is often missing",
    below: "recent marks are well below the class’s",
    falling: "marks are falling against the class’s",
  },
  hardWords: "Words that the class keeps missing",
  hardTimes: (count: number): string => `in ${count} assignments`,
  setAgain: "Set these again",
  isSetAgain: "set again",
  areSetAgain: "All of these are set again.",
  againTitle: "Words to try again",
  toPractise: "Words to practise",
};
