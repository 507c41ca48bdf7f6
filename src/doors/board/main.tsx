import { render } from "preact";
import { App } from "./app.tsx";
import { runClock } from "./data/clock.ts";
import { stayLive } from "./data/live.ts";
import { followHistory } from "./data/route.ts";

followHistory();
runClock();
stayLive();
render(<App />, document.getElementById("app")!);
