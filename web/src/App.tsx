import { effect, signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { whenFetched } from "./state/notice";
import { LightsPage } from "./lights/LightsPage";
import { tab } from "./state/settings";
import { dialog } from "./state/view";
import { Header } from "./ui/Header";
import { Toasts } from "./ui/Toasts";
import { words } from "./ui/words";

/** The other tabs are fetched when they are first opened. */
const FETCH = {
  pipes: async () => (await import("./pipes/PipesPage")).PipesPage,
  practice: async () => (await import("./practice")).PracticePage,
};
const pages = signal<Record<string, FunctionComponent>>({ lights: LightsPage });
effect(() => {
  const name = tab.value;
  if (name === null || name === "lights") return;
  whenFetched(FETCH[name](), (Page) => (pages.value = { ...pages.value, [name]: Page }));
});

export function App(): JSX.Element {
  const Page = tab.value && pages.value[tab.value];
  const { page } = words.value;
  return (
    <div class="app" data-tab={tab.value}>
      <Header />
      <main>
        {Page && <Page />}
        <Toasts />
      </main>
      <footer>
        {page.privacy} <a href="licences.txt">{page.licences}</a>
      </footer>
      {dialog.value}
    </div>
  );
}
