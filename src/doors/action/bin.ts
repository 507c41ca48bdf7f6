import { SYSTEM_CLOCK } from "../../adapters/host/clock.ts";
import { keepHeapSmall } from "../../adapters/host/heap.ts";
import { main } from "./main.ts";

keepHeapSmall();
await main(SYSTEM_CLOCK);
