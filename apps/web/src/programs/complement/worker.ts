import { serve } from "../../calculator/calculation.ts";
import { findPartners } from "./partners.ts";

serve(findPartners);
