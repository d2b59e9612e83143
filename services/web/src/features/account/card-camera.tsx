import { Button, FileButton, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { ScanQrCode } from "lucide-react";
import { useNavigate } from "react-router";
import { useMessages } from "../../language/language.ts";
import { messages } from "./messages.ts";

const LONGEST_SIDE = 1_000;

async function tokenIn(photo: File): Promise<string> {
  const [{ default: readQr }, image] = await Promise.all([import("jsqr"), createImageBitmap(photo)]);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [Math.round(image.width * scale), Math.round(image.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  canvas?.drawImage(image, 0, 0, width, height);
  const text = canvas && readQr(canvas.getImageData(0, 0, width, height).data, width, height)?.data;
  // Only the token is taken, so a stranger's QR code can lead nowhere.
  const token = text && /\/enter#([\w-]+)$/.exec(text)?.[1];
  if (!token) throw new Error("The photo shows no card");
  return token;
}

/** Takes a photo, because a browser gives no live camera to a page on a school's plain http. */
export function CardCamera() {
  const t = useMessages(messages);
  const navigate = useNavigate();
  const scan = useMutation({
    mutationFn: tokenIn,
    onSuccess: (token) => navigate(`/enter#${token}`, { replace: true }),
  });
  return (
    <>
      <FileButton accept="image/*" capture="environment" onChange={(photo) => photo && scan.mutate(photo)}>
        {(props) => (
          <Button {...props} variant="default" size="lg" loading={scan.isPending} leftSection={<ScanQrCode />}>
            {t.useCard}
          </Button>
        )}
      </FileButton>
      {scan.isError && (
        <Text role="alert" c="red" size="sm">
          {t.cardUnclear}
        </Text>
      )}
    </>
  );
}
