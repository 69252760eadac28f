// One interface over every Verilated design. `src/model.rs` mirrors the two structures.
#pragma once

#include <cstdint>
#include <cstring>
#include <memory>
#include <mutex>
#include <string>

#include "verilated.h"
#include "verilated_save.h"
#if VM_TRACE
#include "verilated_vcd_c.h"
#endif

constexpr size_t MAX_BUS_BYTES = 64;

struct Inputs {
    uint64_t address, strobes;
    uint8_t data[MAX_BUS_BYTES];
    uint32_t register_offset, register_data;
    uint8_t burst_length;
    bool reset, interrupt_acknowledge;
    bool register_aw, register_w, register_ar;
    bool aw, w, last, ar;
};

struct Outputs {
    uint8_t data[MAX_BUS_BYTES];
    uint32_t register_data;
    bool working, interrupt_request;
    bool register_aw, register_w, register_b, register_ar, register_r;
    bool aw, w, b, ar, r;
};

using Sink = void (*)(void* target, const uint8_t* bytes, size_t count);

class Model {
public:
    virtual ~Model() = default;
    virtual size_t bus_bytes() const = 0;
    // One clock cycle. `outputs` gets the values just before the rising edge.
    virtual void tick(const Inputs& inputs, Outputs& outputs) = 0;
    virtual void save(Sink sink, void* target) = 0;
    virtual bool record(const char* path) = 0;
};

class Serialized final : VerilatedSerialize {
public:
    template <class T>
    static std::string of(T&& object) {
        Serialized stream;
        static_cast<VerilatedSerialize&>(stream) << object;
        stream.flush();
        return stream.bytes;
    }

private:
    void flush() override {
        bytes.append(m_bufp, m_cp);
        m_cp = m_bufp;
    }

    std::string bytes;
};

// Verilator's random generator is reseeded for all threads at once.
inline std::mutex power_up;

template <class Top>
class Design final : public Model {
public:
    // Registers and memories start with noise, the same each time.
    Design() {
        std::lock_guard lock{power_up};
        context.threads(1);
        context.randReset(2);
        context.randSeed(1);
        context.traceEverOn(VM_TRACE);
        top = std::make_unique<Top>(&context);

        constexpr int INCREMENTING = 1;
        top->io_memory_aw_payload_burst = top->io_memory_ar_payload_burst = INCREMENTING;
        top->io_memory_aw_payload_size = top->io_memory_ar_payload_size = __builtin_ctz(BUS_BYTES);
        top->io_memory_aw_payload_id = top->io_memory_ar_payload_id = 0;
        top->io_registers_aw_payload_prot = top->io_registers_ar_payload_prot = 0;
        top->io_registers_w_payload_strb = 0xf;
        top->io_memory_b_ready = top->io_memory_r_ready = true;
        top->io_registers_b_ready = top->io_registers_r_ready = true;
    }

    ~Design() override {
        Verilated::threadContextp(&context);
        top->final();
    }

    size_t bus_bytes() const override { return BUS_BYTES; }

    void tick(const Inputs& inputs, Outputs& outputs) override {
        Verilated::threadContextp(&context);
        drive(inputs);
        settle(false);
        sample(outputs);
        settle(true);
    }

    void save(Sink sink, void* target) override {
        // Verilator includes its own settings, with the uninitialised padding between them.
        const std::string settings = Serialized::of(&context);
        std::string state = Serialized::of(*top);
        state.erase(state.find(settings), settings.size());
        sink(target, reinterpret_cast<const uint8_t*>(state.data()), state.size());
    }

    bool record([[maybe_unused]] const char* path) override {
#if VM_TRACE
        Verilated::threadContextp(&context);
        waves = std::make_unique<VerilatedVcdC>();
        top->trace(waves.get(), /* levels */ 99);
        waves->open(path);
        return waves->isOpen();
#else
        return false;
#endif
    }

private:
    static constexpr size_t BUS_BYTES = sizeof(Top::io_memory_w_payload_data);
    static_assert(BUS_BYTES <= MAX_BUS_BYTES);

    void drive(const Inputs& inputs) {
        top->reset = inputs.reset;
        top->io_interruptAcknowledge = inputs.interrupt_acknowledge;

        top->io_registers_aw_valid = inputs.register_aw;
        top->io_registers_aw_payload_addr = inputs.register_offset;
        top->io_registers_w_valid = inputs.register_w;
        top->io_registers_w_payload_data = inputs.register_data;
        top->io_registers_ar_valid = inputs.register_ar;
        top->io_registers_ar_payload_addr = inputs.register_offset;

        top->io_memory_aw_valid = inputs.aw;
        top->io_memory_aw_payload_addr = inputs.address;
        top->io_memory_aw_payload_len = inputs.burst_length;
        top->io_memory_w_valid = inputs.w;
        top->io_memory_w_payload_strb = inputs.strobes;
        top->io_memory_w_payload_last = inputs.last;
        std::memcpy(&top->io_memory_w_payload_data, inputs.data, BUS_BYTES);
        top->io_memory_ar_valid = inputs.ar;
        top->io_memory_ar_payload_addr = inputs.address;
        top->io_memory_ar_payload_len = inputs.burst_length;
    }

    void sample(Outputs& outputs) const {
        outputs.working = top->io_working;
        outputs.interrupt_request = top->io_interruptRequest;

        outputs.register_aw = top->io_registers_aw_ready;
        outputs.register_w = top->io_registers_w_ready;
        outputs.register_b = top->io_registers_b_valid;
        outputs.register_ar = top->io_registers_ar_ready;
        outputs.register_r = top->io_registers_r_valid;
        outputs.register_data = top->io_registers_r_payload_data;

        outputs.aw = top->io_memory_aw_ready;
        outputs.w = top->io_memory_w_ready;
        outputs.b = top->io_memory_b_valid;
        outputs.ar = top->io_memory_ar_ready;
        outputs.r = top->io_memory_r_valid;
        std::memcpy(outputs.data, &top->io_memory_r_payload_data, BUS_BYTES);
    }

    void settle(bool clock) {
        top->clk = clock;
        top->eval();
#if VM_TRACE
        if (waves) waves->dump(half_cycles++);
#endif
    }

    VerilatedContext context;
    std::unique_ptr<Top> top;
#if VM_TRACE
    std::unique_ptr<VerilatedVcdC> waves;
    uint64_t half_cycles = 0;
#endif
};

#define BIKE_SIM_DESIGN(name) \
    extern "C" Model* bike_sim_new_##name() { return new Design<V##name>; }
