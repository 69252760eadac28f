// What passes between Rust and a design in each cycle, and the ports that it goes to.
// `src/model.rs` mirrors the two structures.
#pragma once

#include <cstdint>
#include <cstring>

constexpr size_t MAX_BUS_BYTES = 64;

struct Inputs {
    uint64_t address, strobes;
    uint8_t data[MAX_BUS_BYTES];
    uint32_t register_offset, register_data;
    uint8_t burst_length;
    bool reset, interrupt_acknowledge;
    bool register_aw, register_w, register_ar;
    bool aw, w, last, ar;
    bool serial;
};

struct Outputs {
    uint8_t data[MAX_BUS_BYTES];
    uint32_t register_data;
    bool working, interrupt_request;
    bool register_aw, register_w, register_b, register_ar, register_r;
    bool aw, w, b, ar, r;
    bool serial;
};

// An accelerator, on the buses of the XDMA IP.
template <class Top>
struct BusPins {
    static constexpr size_t BUS_BYTES = sizeof(Top::io_memory_w_payload_data);
    static_assert(BUS_BYTES <= MAX_BUS_BYTES);

    static uint8_t& clock(Top& top) { return top.clk; }

    static void drive(Top& top, const Inputs& inputs) {
        constexpr int INCREMENTING = 1;
        top.reset = inputs.reset;
        top.io_interruptAcknowledge = inputs.interrupt_acknowledge;

        top.io_registers_aw_valid = inputs.register_aw;
        top.io_registers_w_valid = inputs.register_w;
        top.io_registers_ar_valid = inputs.register_ar;
        top.io_registers_b_ready = top.io_registers_r_ready = true;
        top.io_registers_aw_payload_addr = top.io_registers_ar_payload_addr = inputs.register_offset;
        top.io_registers_aw_payload_prot = top.io_registers_ar_payload_prot = 0;
        top.io_registers_w_payload_data = inputs.register_data;
        top.io_registers_w_payload_strb = 0xf;

        top.io_memory_aw_valid = inputs.aw;
        top.io_memory_w_valid = inputs.w;
        top.io_memory_ar_valid = inputs.ar;
        top.io_memory_b_ready = top.io_memory_r_ready = true;
        top.io_memory_aw_payload_addr = top.io_memory_ar_payload_addr = inputs.address;
        top.io_memory_aw_payload_len = top.io_memory_ar_payload_len = inputs.burst_length;
        top.io_memory_aw_payload_burst = top.io_memory_ar_payload_burst = INCREMENTING;
        top.io_memory_aw_payload_size = top.io_memory_ar_payload_size = __builtin_ctz(BUS_BYTES);
        top.io_memory_aw_payload_id = top.io_memory_ar_payload_id = 0;
        top.io_memory_w_payload_strb = inputs.strobes;
        top.io_memory_w_payload_last = inputs.last;
        std::memcpy(&top.io_memory_w_payload_data, inputs.data, BUS_BYTES);
    }

    static void sample(const Top& top, Outputs& outputs) {
        outputs.working = top.io_working;
        outputs.interrupt_request = top.io_interruptRequest;

        outputs.register_aw = top.io_registers_aw_ready;
        outputs.register_w = top.io_registers_w_ready;
        outputs.register_b = top.io_registers_b_valid;
        outputs.register_ar = top.io_registers_ar_ready;
        outputs.register_r = top.io_registers_r_valid;
        outputs.register_data = top.io_registers_r_payload_data;

        outputs.aw = top.io_memory_aw_ready;
        outputs.w = top.io_memory_w_ready;
        outputs.b = top.io_memory_b_valid;
        outputs.ar = top.io_memory_ar_ready;
        outputs.r = top.io_memory_r_valid;
        std::memcpy(outputs.data, &top.io_memory_r_payload_data, BUS_BYTES);
    }
};

// The ULX3S's top level.
template <class Top>
struct SerialPins {
    static constexpr size_t BUS_BYTES = 0;

    static uint8_t& clock(Top& top) { return top.clk_25mhz; }

    static void drive(Top& top, const Inputs& inputs) {
        top.btn_reset = inputs.reset;
        top.ftdi_txd = inputs.serial;
    }

    static void sample(const Top& top, Outputs& outputs) {
        constexpr int RUNNING = 1, WORKING = 2;
        outputs.serial = top.ftdi_rxd;
        outputs.working = !(top.led & RUNNING) || (top.led & WORKING);
    }
};
