import { useState } from "preact/hooks";

/** A page holds a class, and more where there are few columns. */
const CELLS_ON_A_PAGE = 5000;
const FEWEST_ON_A_PAGE = 35;

interface Page {
  size: number;
  /** The index of the first row on show. */
  first: number;
  setFirst: (first: number) => void;
}

/** Which rows of a grid of people are on show. */
export function usePage(rows: number, columns: number): Page {
  const [wanted, setFirst] = useState(0);
  const size = Math.max(FEWEST_ON_A_PAGE, Math.floor(CELLS_ON_A_PAGE / (columns || 1)));
  return { size, first: wanted < rows ? wanted : 0, setFirst };
}
