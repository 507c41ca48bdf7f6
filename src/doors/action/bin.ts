import { SYSTEM_CLOCK } from "../../adapters/host/clock.ts";
import { keepHeapSmall, tuneForShortRun } from "../../adapters/host/heap.ts";
import { main } from "./main.ts";

keepHeapSmall();
tuneForShortRun();
await main(SYSTEM_CLOCK);
