import { render } from "preact";
import { must } from "../shared/core/lists.ts";
import { App } from "./pages/routes.tsx";
import { loadLanguage } from "./app/language.ts";
import "./styles/base.css";
import "./styles/pages.css";

void loadLanguage().then(() => render(<App />, must(document.getElementById("app"))));
