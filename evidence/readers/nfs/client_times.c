#include "evidence/readers/nfs/client_times.h"

#include "evidence/readers/nfs/nfs_calls.h"

void client_times_add(Scan *scan, Evidence *table, Word name, SeenRequest times)
{
    if (!(times.count > 0) || table->request_count >= LIMIT_TABLE_ROWS)
        return;
    nfs_calls_add(scan->arena, table, name, times.count);
    SeenRequest *request = &table->requests[table->request_count - 1];
    times.name = request->name;
    *request = times;
}

void client_times_finish(Scan *scan, Evidence *table, double retransmitted)
{
    double calls = nfs_calls_sum(table), queued = 0, sent = 0;
    table->of_client = true;
    table->secondary = calls == 0;
    if (calls == 0)
        return;
    for (size_t i = 0; i < table->request_count; i++) {
        queued += table->requests[i].count * table->requests[i].queue_time;
        sent += table->requests[i].count * table->requests[i].round_trip;
    }
    table->call_total = table->counts_rates ? 0 : calls;
    scan_add_metric(scan, table, "queue_time", queued / calls);
    scan_add_metric(scan, table, "round_trip", sent / calls);
    scan_add_metric(scan, table, "retransmitted", retransmitted);
}
