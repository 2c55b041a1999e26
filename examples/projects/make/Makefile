# make NVCC="$(pyoffload config --nvcc)" PYOFFLOAD_ARCH=gfx1100,sm_90,cpu
NVCC ?= nvcc
NVCCFLAGS = -O2 -gencode arch=compute_80,code=sm_80 -Xcompiler -Wall
VPATH = ../src
OBJECTS = main.o scale.o multiply.o

app: $(OBJECTS)
	"$(NVCC)" $(NVCCFLAGS) $^ -lcudart -o $@

%.o: %.cu
	$(LAUNCHER) "$(NVCC)" $(NVCCFLAGS) -MMD -MF $*.d -rdc=true -c $< -o $@

-include $(OBJECTS:.o=.d)
