import {
  type Attributes,
  context,
  defaultTextMapGetter,
  defaultTextMapSetter,
  ROOT_CONTEXT,
  SpanStatusCode,
  trace,
} from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { W3CTraceContextPropagator } from "@opentelemetry/core";
import { resourceFromAttributes } from "@opentelemetry/resources";
import { BasicTracerProvider, BatchSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { QifaError } from "#contracts";

// Services may share a process, so each has its own provider, and all share one context manager.
context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
const propagator = new W3CTraceContextPropagator();

export interface Tracing {
  /** Runs `work` in a span. Its parent is `traceparent` if given, else the current span. Attributes hold ids only. */
  span<T>(
    name: string,
    work: () => Promise<T>,
    options?: { traceparent?: string; attributes?: Attributes },
  ): Promise<T>;
  stop(): Promise<void>;
}

export function currentTraceparent(): string | undefined {
  const carrier: { traceparent?: string } = {};
  propagator.inject(context.active(), carrier, defaultTextMapSetter);
  return carrier.traceparent;
}

export async function startTracing(service: string, collectorUrl: string | undefined): Promise<Tracing> {
  const provider = new BasicTracerProvider({
    resource: resourceFromAttributes({ "service.name": service, "service.namespace": "qifa" }),
    spanProcessors: collectorUrl ? [await exportTo(collectorUrl)] : [],
  });
  const tracer = provider.getTracer("qifa");

  return {
    span(name, work, { traceparent, attributes } = {}) {
      const parent = traceparent
        ? propagator.extract(ROOT_CONTEXT, { traceparent }, defaultTextMapGetter)
        : context.active();
      const span = tracer.startSpan(name, { attributes }, parent);
      return context.with(trace.setSpan(parent, span), async () => {
        try {
          return await work();
        } catch (error) {
          // An error's message may quote a pupil, so only its code is kept.
          span.setStatus({ code: SpanStatusCode.ERROR, message: error instanceof QifaError ? error.code : "internal" });
          throw error;
        } finally {
          span.end();
        }
      });
    },
    // A collector that is down must not fail a shutdown.
    stop: () => provider.shutdown().catch(() => {}),
  };
}

async function exportTo(collectorUrl: string): Promise<BatchSpanProcessor> {
  const { OTLPTraceExporter } = await import("@opentelemetry/exporter-trace-otlp-http");
  const exporter = new OTLPTraceExporter({ url: `${collectorUrl.replace(/\/$/, "")}/v1/traces` });
  return new BatchSpanProcessor(exporter, { scheduledDelayMillis: 1_000 });
}
