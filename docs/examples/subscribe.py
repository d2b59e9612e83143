"""Print the researchers' stream as JSON Lines, resuming after any interruption."""

import json
import os
import sys
import time
from pathlib import Path

import grpc
from google.protobuf.json_format import MessageToDict
from qifa.research.v1 import research_pb2, research_pb2_grpc

address = sys.argv[1]
key = [("authorization", "Bearer " + os.environ["QIFA_STUDY_KEY"])]
tls = grpc.ssl_channel_credentials(Path(sys.argv[2]).read_bytes())
saved = Path("cursor.txt")

with grpc.secure_channel(address, tls) as channel:
    research = research_pb2_grpc.ResearchServiceStub(channel)
    while True:
        cursor = saved.read_text() if saved.exists() else ""
        request = research_pb2.SubscribeRequest(cursor=cursor)
        try:
            for response in research.Subscribe(request, metadata=key):
                line = json.dumps(MessageToDict(response), ensure_ascii=False)
                print(line, flush=True)
                # Saved last: a crash here repeats an entry, and never loses one.
                saved.write_text(response.cursor)
        except grpc.RpcError as error:
            if error.code() != grpc.StatusCode.UNAVAILABLE:
                sys.exit(f"{error.code().name}: {error.details()}")
            time.sleep(1)
