import { render } from "preact";
import { must } from "../shared/core/lists.ts";
import { App } from "./shell/app.tsx";
import { loadLanguage } from "./shell/language.ts";
import "./styles/base.css";
import "./styles/pages.css";

void loadLanguage().then(() => render(<App />, must(document.getElementById("app"))));
