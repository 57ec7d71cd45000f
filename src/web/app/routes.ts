/**
 * Each route, and its screen. The build reads this too, to write a page for each fixed route, so a
 * screen is named by its file and exported under that name.
 */
export const ROUTES = {
  "/": "home/HomeScreen",
  "/wheel": "solo/WheelScreen",
  "/doedle": "solo/DoedleScreen",
  "/daily": "daily/DailyScreen",
  "/daily/doedle": "daily/DailyDoedleScreen",
  "/daily/wheel": "daily/DailyWheelScreen",
  "/challenge": "challenge/ChallengeScreen",
  "/packs": "packs/PacksScreen",
  "/stats": "stats/StatsScreen",
  "/practice": "practice/PracticeScreen",
  "/privacy": "privacy/PrivacyScreen",
  "/h": "homework/HomeworkScreen",
  "/h/:code": "pupil/PupilScreen",
  "/h/:code/report": "homework/HomeworkReportScreen",
  "/l": "league/LeaguesScreen",
  "/l/:code": "league/LeagueScreen",
  "/r/:code/report/:match": "homework/MatchReportScreen",
  "/r": "room/EntranceScreen",
  "/r/:code": "room/RoomScreen",
  "/r/:code/screen": "big-screen/BigScreen",
  "/r/:code/replay/:match": "replay/ReplayScreen",
};
