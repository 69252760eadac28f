  always #5 clk = !clk;

  // Inputs change, and outputs are read, between two rising edges.
  task settle;
    @(negedge clk) #1;
  endtask

  // Offers the payload that has been set, until it is taken.
  `define SEND(valid, ready) \
    begin \
      valid = 1; \
      #1 while (ready !== 1) settle; \
      settle; \
      valid = 0; \
    end

  // Waits for a beat, and runs `reading` while its payload stands.
  `define RECEIVE(valid, ready, reading) \
    begin \
      ready = 1; \
      #1 while (valid !== 1) settle; \
      reading; \
      settle; \
      ready = 0; \
    end

  task start;
    begin
      #2 reset = 1;
      repeat (8) settle;
      reset = 0;
    end
  endtask

  task check(input passed, input string what);
    if (passed !== 1) $fatal(1, "FAIL: a wrong %s", what);
  endtask

  task finish;
    begin
      $display("PASS");
      $finish;
    end
  endtask

  integer cycles = 0;
  always @(posedge clk) cycles <= cycles + 1;
  always @(posedge clk) if (cycles == 20000000) $fatal(1, "FAIL: no result");
