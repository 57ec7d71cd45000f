import { button } from "./controls.ts";
import { expect } from "./test.ts";

export const card = (page, name) => page.getByRole("article", { name, exact: true });

export async function save(page, name) {
  await page.getByLabel("Name of the pack").fill(name);
  await button(page, "Save pack").click();
  await expect(card(page, name)).toBeVisible();
}

export async function preview(page, text, origin = "") {
  await page.goto(`${origin}/packs`);
  await page.getByLabel("Or paste your words").fill(text);
  await button(page, "Preview").click();
}

export async function makePack(page, name, text, origin = "") {
  await preview(page, text, origin);
  await save(page, name);
}

/** By the keys on the screen, which must therefore all be there. */
export async function tap(page, word) {
  for (const key of [...word, "Enter"]) await page.locator(`[data-key="${key}"]`).click();
}

/** A textbook's list, by the English clue: how it is spelled, and what is typed. */
export const FOOD = Object.fromEntries(
  `el pan,bread,PAN;la leche,milk,LECHE;la piña,pineapple,PIÑA;el azúcar,sugar,AZUCAR;la naranja,orange,NARANJA;el té,tea,TE;el queso,cheese,QUESO;el jamón,ham,JAMON;la manzana,apple,MANZANA;el limón,lemon,LIMON;el huevo,egg,HUEVO;el agua,water,AGUA;el arroz,rice,ARROZ;la fresa,strawberry,FRESA;el plátano,banana,PLATANO;el café,coffee,CAFE;la sandía,watermelon,SANDIA;los champiñones,mushrooms,CHAMPIÑONES;el aceite de oliva,olive oil,ACEITEDEOLIVA;las patatas con alioli,garlic potatoes,PATATASCONALIOLI`
    .split(";")
    .map((row) => row.split(","))
    .map(([spelling, clue, typed]) => [clue, { spelling, typed }]),
);

export function foodList(clues = Object.keys(FOOD)) {
  return clues.map((clue) => `${FOOD[clue].spelling},${clue}`).join("\n");
}

export async function clueOn(page) {
  return (await page.getByTestId("clue").textContent()).replace("Hint: ", "");
}
