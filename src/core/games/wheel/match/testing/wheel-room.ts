import { TestRoom } from "../../../../testing/room.ts";
import { SEGMENTS } from "../../segments.ts";

/** A room that plays Wheel, with a wheel that the test can stop where it likes. */
export class WheelRoom extends TestRoom {
  constructor(members, settings = {}, phrases = [], seed = "room") {
    super(members, {}, seed);
    this.host({ type: "configure", game: "wheel", settings });
    const entries = phrases.map((text) => ({ text }));
    if (entries.length > 0)
      this.host({ type: "set-pack", pack: { name: "", language: "en", entries } });
  }

  begin() {
    this.host("start");
    this.countIn();
    return this;
  }

  get table() {
    return this.view.match.play;
  }

  get phrase() {
    return this.match.phrases.at(-1).text;
  }

  /** The tiles that a view shows, with _ for a hidden letter. */
  tiles({ words } = this.table) {
    return words
      .map((word) => word.map((tile) => tile.character ?? (tile.letter || "_")).join(""))
      .join(" ");
  }

  act(seat, move) {
    const by = this.state.members[seat]?.keeper ?? seat;
    return this.move(
      by,
      { step: this.match?.step, ...move },
      { seat, wordNumber: this.match?.round?.number ?? 0 },
    );
  }

  /** Spins, and waits for the wheel to rest. */
  spin(seat, prize) {
    const { random } = this;
    if (prize) this.random = () => SEGMENTS.indexOf(prize) / SEGMENTS.length + 0.001;
    const refused = this.act(seat, { type: "spin" });
    this.random = random;
    if (this.table.turn?.spinning) this.wait(this.match.rules.spinMs);
    return refused;
  }

  call(seat, letter, prize = 100) {
    return this.spin(seat, prize) ?? this.act(seat, { type: "call", letter });
  }

  attempt(seat, text = this.phrase) {
    this.countIn();
    return this.act(seat, { type: "solve", text });
  }
}
