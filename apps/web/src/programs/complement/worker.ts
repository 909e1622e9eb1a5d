import { serve } from "../../calculator/calculation.ts";
import { findPartners } from "./complements.ts";

serve(findPartners);
