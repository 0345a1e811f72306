import { render } from "preact";
import { must } from "../shared/core/lists.ts";
import { fixRoot } from "./app/address.ts";
import { loadLanguage } from "./app/language.ts";
import { loadPreferences } from "./app/storage.ts";
import { App } from "./pages/routes.tsx";
import "./styles/base.css";
import "./styles/pages.css";

fixRoot();
loadPreferences();
void loadLanguage().then(() => render(<App />, must(document.getElementById("app"))));
