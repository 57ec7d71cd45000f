export { FreeScreen } from "./FreeScreen.tsx";
