// The methods of `Model`, for Rust.
#include "model.h"

extern "C" {

void bike_sim_free(Model* model) { delete model; }

size_t bike_sim_bus_bytes(const Model* model) { return model->bus_bytes(); }

void bike_sim_tick(Model* model, const Inputs* inputs, Outputs* outputs) {
    model->tick(*inputs, *outputs);
}

void bike_sim_save(Model* model, Sink sink, void* target) { model->save(sink, target); }

bool bike_sim_record(Model* model, const char* path) { return model->record(path); }
}
