// One interface over every Verilated design.
#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <string>

#include "pins.h"
#include "verilated.h"
#include "verilated_save.h"
#if VM_TRACE
#include "verilated_vcd_c.h"
#endif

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

template <class Top, class Pins>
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
    }

    ~Design() override {
        Verilated::threadContextp(&context);
        top->final();
    }

    size_t bus_bytes() const override { return Pins::BUS_BYTES; }

    void tick(const Inputs& inputs, Outputs& outputs) override {
        Verilated::threadContextp(&context);
        Pins::drive(*top, inputs);
        edge(false);
        Pins::sample(*top, outputs);
        edge(true);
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
    // A design with a port `engine_clk` gets a second clock, unrelated to the first.
    static constexpr uint64_t HALF_PERIOD = 1000, ENGINE_HALF_PERIOD = 1373;

    void edge(bool level) {
        now += HALF_PERIOD;
        if constexpr (requires { top->engine_clk; }) {
            for (; next_engine_edge < now; next_engine_edge += ENGINE_HALF_PERIOD) {
                top->engine_clk = !top->engine_clk;
                top->eval();
            }
        }
        Pins::clock(*top) = level;
        top->eval();
#if VM_TRACE
        if (waves) waves->dump(now / HALF_PERIOD);
#endif
    }

    VerilatedContext context;
    std::unique_ptr<Top> top;
    uint64_t now = 0, next_engine_edge = 0;
#if VM_TRACE
    std::unique_ptr<VerilatedVcdC> waves;
#endif
};

#define BIKE_SIM_DESIGN(name, Pins) \
    extern "C" Model* bike_sim_new_##name() { return new Design<V##name, Pins<V##name>>; }
