import { markGuess } from "../../../core/games/doedle/marks.ts";
import { homeText } from "../../locales/home.ts";
import type { HomeCard } from "../../run/web-game.ts";
import { Tiles } from "../../ui/Tiles.tsx";

export const card: HomeCard = {
  id: "doedle",
  paint: "peach",
  texts: () => ({ title: "Doedle", note: homeText().doedle }),
  Art() {
    const { sample } = homeText();
    return (
      <div class="art-board">
        {sample.map((guess) => (
          <Tiles key={guess} letters={guess} marks={markGuess(sample.at(-1) ?? guess, guess)} />
        ))}
      </div>
    );
  },
};
