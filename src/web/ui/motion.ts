export function allowsMotion(): boolean {
  return !matchMedia("(prefers-reduced-motion)").matches;
}
