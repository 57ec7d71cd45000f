export const notices = {
  storage: {
    full: "Storage is full, so new games are not saved. Export your data under Stats.",
    blocked: "This browser blocks storage. You can play, but nothing is saved.",
    damaged: "Some saved data is damaged. It is kept, and is in an export under Stats.",
  },
  full: (megabytes: number) =>
    `The server keeps up to ${megabytes} MB for you, and has no room for your latest changes. They stay on this device. Delete a large pack to make room.`,
  noRoom:
    "The server has no room for your latest changes just now. They stay on this device, and are sent once it has.",
  upgradedTitle: "Where your data is kept",
  upgraded:
    "New: this server can keep a copy of your games, packs and settings, so that they are never lost. Nothing of them has been sent yet.",
  more: "Privacy",
  agree: "Keep a copy",
  deviceOnly: "Keep my data on this device only",
  whoIsHere: "Who is using this device",
  guest: "Guest",
  switch: "Switch",
};
