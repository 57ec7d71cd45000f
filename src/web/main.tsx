import { render } from "preact";
import "./ui/tokens.css";
import "./ui/base.css";
import { App } from "./shell/App.tsx";
import { followAppearance } from "./shell/appearance.ts";
import { prepareOffline } from "./shell/offline.ts";

followAppearance();
render(<App />, document.body);
prepareOffline();
