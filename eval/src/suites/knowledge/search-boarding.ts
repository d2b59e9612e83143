import { searchSuite } from "./search-school.ts";

export default searchSuite("boarding.yaml");
