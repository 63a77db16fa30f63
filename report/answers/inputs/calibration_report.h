/* The answers of `calibrate` and `measure`. Each also makes the command's file. */
#ifndef REPORT_ANSWERS_INPUTS_CALIBRATION_REPORT_H
#define REPORT_ANSWERS_INPUTS_CALIBRATION_REPORT_H

#include "evidence/record/counters/process.h"
#include "infer/machines/machine_from.h"
#include "report/render/output.h"

bool calibration_report(const MadeMachine *made, Output *output, Error *error);

void server_count_report(const ServerCount *count, const Node *tree, Output *output);

#endif
