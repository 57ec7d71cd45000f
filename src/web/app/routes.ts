/**
 * Each route, and its screen. The build reads this too, to write a page for each fixed route, so a
 * screen is named by its file and exported under that name. GAME stands for the id of each game.
 */
const ROUTES = {
  "/": "home/HomeScreen",
  "/GAME": "free/FreeScreen",
  "/daily": "daily/DailyScreen",
  "/daily/GAME": "daily/PuzzleScreen",
  "/challenge": "share/challenge/ChallengeScreen",
  "/packs": "packs/PacksScreen",
  "/packs/print": "packs/print/PrintScreen",
  "/stats": "stats/StatsScreen",
  "/drill": "stats/DrillScreen",
  "/ladder": "ladder/LadderScreen",
  "/a": "arena/ArenasScreen",
  "/a/:code": "arena/ArenaScreen",
  "/a/:code/screen": "room/big-screen/ArenaWallScreen",
  "/me": "me/MeScreen",
  "/practice": "practice/PracticeScreen",
  "/privacy": "privacy/PrivacyScreen",
  "/h": "homework/HomeworkScreen",
  "/h/:code": "homework/pupil/PupilScreen",
  "/h/:code/report": "homework/HomeworkReportScreen",
  "/c": "class/ClassesScreen",
  "/c/:code": "class/ClassScreen",
  "/c/:code/pupils/:pupil": "class/PupilRecordScreen",
  "/l": "league/LeaguesScreen",
  "/l/:code": "league/LeagueScreen",
  "/r/:code/report/:match": "homework/MatchReportScreen",
  "/r": "room/EntranceScreen",
  "/r/:code": "room/RoomScreen",
  "/r/:code/screen": "room/big-screen/BigScreen",
  "/r/:code/replay/:match": "room/replay/ReplayScreen",
};

export interface AppRoute {
  readonly path: string;
  /** Under `features`. */
  readonly screen: string;
  readonly game?: string;
}

export function routesFor(games: readonly string[]): AppRoute[] {
  return Object.entries(ROUTES).flatMap(([path, screen]) =>
    path.includes("GAME")
      ? games.map((game) => ({ path: path.replace("GAME", game), screen, game }))
      : { path, screen },
  );
}
