/** An entry of a CycloneDX bill of materials. */
export interface Component {
  type: "application" | "library" | "container" | "machine-learning-model";
  name: string;
  version?: string;
  purl?: string;
  licenses?: { license: { name: string } }[];
}

/** Something that goes into a bundle. */
export interface Part {
  /** The files or folders to copy, by their paths in the bundle. */
  copies: Record<string, string>;
  /** Symbolic links to make, likewise. */
  links?: Record<string, string>;
  /** Texts to write, likewise. They replace what was copied there. */
  texts?: Record<string, string>;
  components: Component[];
}

export const licensed = (name: string | undefined) => (name ? { licenses: [{ license: { name } }] } : {});
