import { Fieldset, Stack, TextInput } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import type { Api } from "#client";
import { type SchoolLimits, setSchoolLimits } from "#contracts/inference";
import { useMessages } from "../../language/language.ts";
import { FormModal } from "../../ui/form.tsx";
import { messages } from "./messages.ts";

interface LimitsFormProps {
  api: Api;
  school: { id: string; name: string };
  limits: SchoolLimits;
  /** Those that the school has used. */
  purposes: string[];
  onClose(): void;
}

export function LimitsForm({ api, school, limits, purposes, onClose }: LimitsFormProps) {
  const t = useMessages(messages);
  const limitable = [...new Set([...Object.keys(limits.dailyTokensByPurpose), ...purposes])].filter(
    (purpose) => purpose !== "safety",
  );
  const action = useMutation({
    mutationFn: (field: (name: string) => string) =>
      api.call(setSchoolLimits, {
        school: school.id,
        weight: Number(field("weight")),
        dailyTokens: field("quota") ? Number(field("quota")) : null,
        dailyTokensByPurpose: Object.fromEntries(
          limitable.flatMap((purpose) => (field(`for:${purpose}`) ? [[purpose, Number(field(`for:${purpose}`))]] : [])),
        ),
      }),
    onSuccess: onClose,
  });

  return (
    <FormModal title={school.name} label={t.save} action={action} onSubmit={action.mutate} onClose={onClose}>
      <TextInput
        name="weight"
        type="number"
        label={t.weight}
        description={t.weightHelp}
        min={0.1}
        max={100}
        step="any"
        required
        data-autofocus
        defaultValue={limits.weight}
      />
      <TextInput
        name="quota"
        type="number"
        label={t.quota}
        description={t.quotaHelp}
        min={0}
        defaultValue={limits.dailyTokens ?? ""}
      />
      {limitable.length > 0 && (
        <Fieldset legend={t.purposeQuotas}>
          <Stack gap="xs">
            {limitable.map((purpose) => (
              <TextInput
                key={purpose}
                name={`for:${purpose}`}
                type="number"
                label={purpose}
                min={0}
                defaultValue={limits.dailyTokensByPurpose[purpose]}
              />
            ))}
          </Stack>
        </Fieldset>
      )}
    </FormModal>
  );
}
