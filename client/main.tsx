import { render } from "preact";
import { must } from "../shared/core/lists.ts";
import { fixRoot } from "./app/address.ts";
import { loadLanguage } from "./app/language.ts";
import { loadMemory } from "./app/storage.ts";
import { reloadOnce } from "./app/tab.ts";
import { tolerateTranslators } from "./app/translators.ts";
import { followSite } from "./net/account.ts";
import { renewPush } from "./net/push.ts";
import { App } from "./pages/routes.tsx";
import { guardGestures } from "./ui/gestures.ts";
import "./styles/base.css";
import "./styles/pages.css";
import "./styles/club.css";
import "./styles/alone.css";

fixRoot();
loadMemory();
guardGestures();
// After an upgrade, the scripts that this page has yet to load are gone.
addEventListener("vite:preloadError", () => void reloadOnce());
void Promise.all([loadLanguage(), followSite()]).then(() => {
  const page = must(document.getElementById("app"));
  render(<App />, page);
  tolerateTranslators(page);
  void renewPush();
});
