import { main } from "../../src/doors/cli/main.ts";
import { hastyClock } from "../clock.ts";

process.exitCode = await main(process.argv.slice(2), process, hastyClock(Number(process.env.TEST_RENEWAL_PAUSE)));
