type PdfLine = string | { text: string; size?: number; at?: [number, number]; slant?: boolean } | { picture: true };

const FONT =
  "<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[<</Type/Font" +
  "/Subtype/CIDFontType0/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>" +
  "/FontDescriptor<</Type/FontDescriptor/FontName/STSong-Light/Flags 6>>>>]>>";

function draw(line: PdfLine, row: number): string {
  if (typeof line === "string") return draw({ text: line }, row);
  if ("picture" in line) return "q 595 0 0 842 0 0 cm BI /W 2 /H 1 /BPC 8 /CS /G ID ab EI Q";
  const codes = Buffer.from(line.text, "utf16le").swap16().toString("hex");
  const { size = 12, at = [50, 800 - row * 18], slant } = line;
  return `BT /F ${size} Tf ${slant ? "0.7 0.7 -0.7 0.7" : "1 0 0 1"} ${at.join(" ")} Tm <${codes}> Tj ET`;
}

/** A PDF of these pages, set in a standard Chinese font that it does not embed, as older publishers' files are. */
export function pdf(pages: PdfLine[][], trailer = ""): Uint8Array {
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${4 + at * 2} 0 R`).join(" ")}]>>`,
    FONT,
    ...pages.flatMap((lines, at) => {
      const content = lines.map(draw).join("\n");
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + at * 2} 0 R>>`,
        `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
      ];
    }),
  ];
  let file = "%PDF-1.4\n";
  let offsets = "0000000000 65535 f \n";
  for (const [at, object] of objects.entries()) {
    offsets += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const size = objects.length + 1;
  return Buffer.from(
    `${file}xref\n0 ${size}\n${offsets}trailer\n<</Size ${size}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF`,
  );
}
