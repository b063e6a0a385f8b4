"""How the local Neo4j is configured: private, silent and small."""

import os
import re

from kg.errors import UsageError
from kg.runtime.access import LOOPBACK
from kg.runtime.browser_style import STYLE_SHEET, style_command

_SMALLEST_HEAP_MB = 256
_FIRST_HEAP_MB = 768
_YOUNG_HEAP_MB = 384

# Left to itself, the optimising compiler takes a minute of CPU from the first ingestion. Held to
# the hottest methods and to shallow inlining it takes a third of that, and still halves the cost
# of linking.
_THRIFTY_COMPILER = (
    "-XX:Tier4InvocationThreshold=30000",
    "-XX:Tier4MinInvocationThreshold=4000",
    "-XX:Tier4CompileThreshold=60000",
    "-XX:Tier4BackEdgeThreshold=200000",
    "-XX:MaxInlineLevel=6",
    "-XX:FreqInlineSize=150",
    "-XX:InlineSmallCode=700",
)


def heap_megabytes() -> int:
    """The most that the heap may grow to: KG_NEO4J_HEAP, such as `4g` or `512m`, if it is set."""
    if not (value := os.environ.get("KG_NEO4J_HEAP")):
        memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 2**20
        return min(max(memory // 2, 1024), 4096)
    if match := re.fullmatch(r"([0-9]+)([mg])b?", value.strip().lower()):
        megabytes = int(match[1]) * (1024 if match[2] == "g" else 1)
        if megabytes >= _SMALLEST_HEAP_MB:
            return megabytes
    raise UsageError(
        f"KG_NEO4J_HEAP is {value!r}; give a size of {_SMALLEST_HEAP_MB}m or more, such as 4g"
    )


def java_options(heap: int) -> list[str]:
    return [
        f"-Xmx{heap}m",
        # The heap grows only for what stays alive, which takes a very long document.
        f"-Xms{min(heap, _FIRST_HEAP_MB)}m",
        f"-Xmn{min(heap // 3, _YOUNG_HEAP_MB)}m",
        "-XX:MinHeapFreeRatio=15",
        # The default collector's threads compete with the annotator for a laptop's few cores.
        "-XX:+UseSerialGC",
        *_THRIFTY_COMPILER,
        # The next command restarts a dead server; one that ran out of memory would only limp.
        "-XX:+ExitOnOutOfMemoryError",
        "-XX:-UsePerfData",
        "-Djava.awt.headless=true",
        "-Dfile.encoding=UTF-8",
        *(
            f"--add-opens=java.base/{package}=ALL-UNNAMED"
            for package in ("java.nio", "java.io", "sun.nio.ch")
        ),
    ]


def configuration(bolt_port: int, http_port: int, heap: int) -> str:
    """The text of neo4j.conf."""
    bolt, http = f"{LOOPBACK}:{bolt_port}", f"{LOOPBACK}:{http_port}"
    browser_policy = f"default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob: ws://{bolt}"
    return f"""\
# Written by chronokg at every start, so changes to this file are lost.

server.default_listen_address={LOOPBACK}
server.bolt.listen_address={bolt}
server.bolt.advertised_address={bolt}
server.http.listen_address={http}
server.http.advertised_address={http}

# Nothing is reported. Without the policy, Neo4j Browser calls outside services all the same.
dbms.usage_report.enabled=false
client.allow_telemetry=false
server.bolt.telemetry.enabled=false
dbms.security.http_static_content_security_policy_header={browser_policy}

browser.post_connect_cmd={style_command(STYLE_SHEET)}

# LOAD CSV reads no file and no URL.
dbms.security.allow_csv_import_from_file_urls=false
internal.dbms.cypher_ip_blocklist=0.0.0.0/0,::/0

# Otherwise a statement is planned anew for each size of its lists, at about a second a time.
internal.cypher.use_parameter_size=false
# A growing graph would have every statement planned anew each time that it quadruples.
dbms.cypher.statistics_divergence_threshold=0.95

server.memory.pagecache.size={max(heap // 8, 256)}m
dbms.memory.transaction.total.max={heap * 85 // 100}m

# The defaults keep half a gigabyte of logs for an empty store.
db.tx_log.preallocate=false
db.store.files.preallocate=false
db.tx_log.rotation.retention_policy=keep_none
db.tx_log.rotation.size=32m

# Frequent checkpoints shorten the recovery after a crash.
db.checkpoint.interval.time=30s

# By default the server idles for ten seconds before it stops.
internal.dbms.bolt.netty_server_shutdown_quiet_period=0
"""
