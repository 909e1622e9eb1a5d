import { serve } from "../../calculator/calculation.ts";
import { complementFiles } from "./complements.ts";

serve(complementFiles);
