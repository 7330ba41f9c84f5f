import type { JSX } from "preact";
import { LightsPage } from "./lights/LightsPage";
import { PipesPage } from "./pipes/PipesPage";
import { tab } from "./state/settings";
import { Header } from "./ui/Header";
import { ShareDialog } from "./ui/ShareDialog";
import { Toasts } from "./ui/Toasts";
import { words } from "./ui/words";

export function App(): JSX.Element {
  const { page } = words.value;
  return (
    <div class="app" data-tab={tab.value}>
      <Header />
      <main>
        {tab.value === "lights" && <LightsPage />}
        {tab.value === "pipes" && <PipesPage />}
        <Toasts />
      </main>
      <footer>
        {page.privacy} <a href="licences.txt">{page.licences}</a>
      </footer>
      <ShareDialog />
    </div>
  );
}
