import { serve } from "../../calculator/calculation.ts";
import { analyse } from "./analysis.ts";

serve(analyse);
