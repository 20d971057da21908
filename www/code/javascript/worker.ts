// The worker script that dist/retrace-javascript.js carries.
import { serve } from "../sandbox/serve.js";
import { javascript } from "./runtime.js";

serve(() => javascript);
