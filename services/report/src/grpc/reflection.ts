import { fromBinary, toBinary } from "@bufbuild/protobuf";
import { type FileDescriptorProto, FileDescriptorProtoSchema } from "@bufbuild/protobuf/wkt";
import { ReflectionService } from "@grpc/reflection";
import { service as health } from "grpc-health-check";
import { ResearchService } from "#proto/research/v1/research";

/** The health library misnames the map in `List`, and grpcurl then refuses the whole file. Probes use `Check`. */
function withoutList(file: FileDescriptorProto): FileDescriptorProto {
  return {
    ...file,
    messageType: file.messageType.filter(({ name }) => !name.startsWith("HealthList")),
    service: file.service.map((service) => ({
      ...service,
      method: service.method.filter(({ name }) => name !== "List"),
    })),
  };
}

export function reflection(): ReflectionService {
  const healthFiles: Buffer[] = health.Check?.requestType.fileDescriptorProtos ?? [];
  const files = [
    ...[ResearchService.file, ...ResearchService.file.dependencies].map(({ proto }) => proto),
    ...healthFiles.map((bytes) => withoutList(fromBinary(FileDescriptorProtoSchema, bytes))),
  ];
  const fileDescriptorProtos = files.map((file) => Buffer.from(toBinary(FileDescriptorProtoSchema, file)));
  // Of a package's definition, reflection reads only the descriptors.
  const definition: unknown = { all: { fileDescriptorProtos } };
  return new ReflectionService(definition as ConstructorParameters<typeof ReflectionService>[0]);
}
