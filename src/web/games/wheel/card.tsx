import { homeText } from "../../locales/home.ts";
import { commonText } from "../../locales/play.ts";
import type { HomeCard } from "../../run/web-game.ts";
import { Disc } from "./board/Disc.tsx";

export const card: HomeCard = {
  id: "wheel",
  paint: "teal",
  texts: () => ({ title: commonText().wheel, note: homeText().wheel }),
  Art: () => (
    <div class="art-wheel">
      <Disc />
    </div>
  ),
};
