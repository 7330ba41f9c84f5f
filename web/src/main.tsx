import "./core/files";
import { effect } from "@preact/signals";
import { render } from "preact";
import { followAddress } from "./address";
import { App } from "./App";
import { listenForShortcuts } from "./shortcuts";
import { whenFetched } from "./state/notice";
import { language, theme } from "./state/settings";
import "./styles/index.css";
import { words } from "./ui/words";
import { LANGUAGES } from "./words";

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
effect(() => {
  const chosen = language.value;
  whenFetched(LANGUAGES[chosen].fetch(), (fetched) => {
    if (chosen !== language.value) return;
    words.value = fetched;
    document.documentElement.lang = chosen;
    document.title = fetched.page.title;
    render(<App />, document.body);
  });
});
followAddress();
listenForShortcuts();
