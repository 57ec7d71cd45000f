/** The package has no types. These are the parts of it that are used. */
declare module "glicko2" {
  interface Player {
    getRating(): number;
    getRd(): number;
    getVol(): number;
  }
  const glicko2: {
    Glicko2: new () => {
      makePlayer(rating: number, deviation: number, volatility?: number): Player;
      /** Rates one period. Each score is that of the first player. */
      updateRatings(matches: [Player, Player, number][]): void;
    };
  };
  export default glicko2;
}
