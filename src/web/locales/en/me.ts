import { isolate } from "../format.ts";

export const me = {
  title: "Me",
  joined: "This device has been added.",
  signedOut: "You are signed out, and nothing of yours is left on this device.",
  deleted: "Everything has been deleted, from the server and from this device.",
  state: {
    saving: "Checking with the server…",
    saved: "Your games, packs and settings are saved on this server too.",
    nothingYet:
      "Once you play or make something, this server keeps it for you. You need no account.",
    waiting: "The server can’t be reached. Your changes are kept here, and go there once it can.",
    deviceOnly: "Your games, packs and settings are on this device only.",
  },
  devices: {
    title: "Your devices",
    intro: "Have the same packs, games, homework and leagues on your phone or another computer.",
    unknown: "A browser",
    thisOne: "This device",
    seen: (date: string) => `Last used on ${date}`,
    since: (moment: string) => `Added ${moment}`,
    add: "Add a device",
    haveCode:
      "Already use Doedle elsewhere? Get a code there, and type it into the box on the home page.",
    how: (address: string) =>
      `On the other device, open ${address} and type this into “Got a code?”, or scan the QR code.`,
    codeNote:
      "It works once, within ten minutes. Whoever uses it becomes you, so show it to nobody else.",
    runOut: "That code has run out.",
    newCode: "Make a new code",
    added: (device: string) => `${device} has been added.`,
    done: "Done",
    signOut: "Sign out",
    onlyCopy: "You keep no copy on the server, so export its games and packs there first.",
    endsRecovery:
      "It may know your recovery code, so that stops working too. Make a new one afterwards.",
    signOutNote: (device: string) =>
      `${device} can then no longer act as you. Your things are removed from it when it next opens Doedle, with any that it has not sent yet.`,
  },
  recovery: {
    title: "Recovery code",
    intro: "It brings you back if you lose all your devices, or if this server’s address changes.",
    offer:
      "Others now depend on you here. With a recovery code you get back in even if you lose this device.",
    has: "You have a recovery code. If you have lost it, or someone else has seen it, replace it.",
    make: "Make a recovery code",
    later: "Not now",
    replace: "Replace the code",
    replaceNote: "You get a new recovery code, and the old one stops working.",
    replaceNow: "Yes, replace it",
    sheetTitle: (name: string) =>
      name ? `Doedle recovery code for ${isolate(name)}` : "Doedle recovery code",
    how: (address: string) =>
      `Open ${address} on any device, and type this code into “Got a code?”.`,
    secret: "Whoever has it can act as you, so keep it somewhere safe.",
    shownOnce: "Print or save it now. It cannot be shown again.",
    print: "Print",
    save: "Save",
  },
  people: {
    title: "Who uses this device",
    intro: "Several people can share it, each with their own games, practice and homework.",
    add: "Add someone",
    addNote: "They start with nothing of yours. Anyone at this device can switch between you.",
    theirName: "Their name",
    nameTaken: "Someone here has that name already. Add a letter of the last name.",
    addNow: "Add",
    signOut: "Sign out of this device",
    signOutNote:
      "All your things are removed from this device. They stay on the server, and a code from another device or your recovery code brings them back.",
    signOutLast:
      "This is your only device, and you have no recovery code, so you could never get back to your things. Make a recovery code first, unless you want to leave them for good.",
    signOutLoses:
      "All your things are removed from this device, and the server does not have them all. Export them first if you want to keep them.",
    signOutNow: "Yes, sign out",
  },
  joining: {
    cannot: "That code did not work",
    unnamed: "someone without a name",
    title: (name: string) => `This code belongs to ${name}`,
    intro:
      "Go on only if that is you. This device then has the same packs, games, homework and leagues as these:",
    keepsNoData:
      "Go on only if that is you. You keep no games or packs on the server, so this device shares only homework, leagues and rooms with these:",
    alreadyHere: "That person is on this device already. Use the code on your other device.",
    join: "That’s me",
    shared: "That’s me, on a shared device",
    sharedNote: "Every page then shows your name, so that you remember to sign out.",
    usedBy: (name: string) => `Just now, this device is used by ${name}.`,
    hasData: "This device already has things of its own.",
    merge: "That’s me: merge this device’s things",
    mergeNote: (name: string) =>
      `What is here now goes to ${name}, and so do any other devices that share it. This cannot be undone.`,
    apart: "That’s me: keep them apart",
    apartNote: (name: string) =>
      `For a shared device. It gets ${name} as another person, and what is here stays as it is.`,
    working: "Fetching your things…",
  },
  privacy: {
    title: "Privacy",
    page: "What this server knows",
    deviceOnlyNote: "Rooms, homework and leagues still need the server.",
    deviceOnlyWarning:
      "The server deletes its copy of your games, packs, practice and settings. Each of your devices keeps what it has, and they no longer follow each other. If a browser clears its storage, that is lost.",
    deviceOnlyNow: "Yes, delete the server’s copy",
    delete: "Delete everything about me",
    deleteNote:
      "Your games, ratings, packs, practice, settings and name are deleted from the server and from all your devices. This cannot be undone, so export what you want to keep.",
    homeworkGoes: (titles: string) =>
      `The homework that you set is deleted, with your pupils’ results: ${titles}.`,
    classesGo: (names: string) => `These classes are deleted, with all their marks: ${names}.`,
    classesStay: (names: string) => `These classes stay with their other teachers: ${names}.`,
    leaguesGo: (titles: string) => `Leagues in which you are alone are deleted: ${titles}.`,
    leaguesPass: (titles: string) =>
      `Leagues that you run go to their longest-standing member, without your results: ${titles}.`,
    leaguesLeft: (titles: string) =>
      `You leave these leagues, and your results in them are deleted: ${titles}.`,
    whatStays:
      "Homework that you handed in stays with its teacher, and your name and moves in a room stay until the room is deleted.",
    sharedStays:
      "What another person or device also has by one of your old key links stays with them.",
    deleteNow: "Yes, delete everything",
  },
};
